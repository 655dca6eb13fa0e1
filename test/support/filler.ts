const DOINGS = ['opened', 'mended', 'counted', 'carried', 'washed', 'painted', 'locked'];
const THINGS = [
  'door',
  'lantern',
  'basket',
  'ladder',
  'kettle',
  'saddle',
  'shutter',
  'barrow',
  'bench',
  'fence',
  'sack',
];
const PLACES = [
  'yard',
  'loft',
  'lane',
  'barn',
  'orchard',
  'cellar',
  'porch',
  'meadow',
  'kitchen',
  'stable',
  'hall',
  'attic',
  'pantry',
];

/** A paragraph that reads as story and says nothing checkable. Each seed gives other sentences. */
export function story(seed, sentences = 30) {
  return Array.from({ length: sentences }, (_, index) => {
    const n = seed * 37 + index;
    return `Then Ida ${DOINGS[n % 7]} the ${THINGS[n % 11]} near the ${PLACES[n % 13]} and left it open for him.`;
  }).join(' ');
}
