const [WIDTH, HIDDEN, ALIGNMENT] = [64, 128, 32];
const TYPES = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };

const BYTES = Array.from(
  { length: 256 },
  (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
);
const TOKENS = ['<unk>', '<s>', '</s>', ...BYTES, '▁'];
const TOKEN_TYPES = [2, 3, 3, ...BYTES.map(() => 6), 1];

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const string = (text) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const padded = (bytes) => Buffer.concat([bytes, Buffer.alloc(-bytes.length & (ALIGNMENT - 1))]);

function value(item) {
  if (typeof item === 'string') return [TYPES.string, string(item)];
  if (!Array.isArray(item)) {
    return Number.isInteger(item)
      ? [TYPES.uint32, u32(item)]
      : [TYPES.float32, bytesOf(Float32Array.of(item))];
  }
  const isText = typeof item[0] === 'string';
  const head = [u32(isText ? TYPES.string : TYPES.int32), u64(item.length)];
  return [TYPES.array, Buffer.concat([...head, ...item.map(isText ? string : u32)])];
}

/** A language model of 300 KB with random weights, as a GGUF file. It obeys a schema and knows nothing. */
export function tinyModel() {
  let seed = 7;
  const random = () => ((seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5) / 10;
  const tensor = (shape, at: (index: number) => number = random) => ({
    shape,
    data: Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, (_, index) => at(index)),
  });
  const ones = () => tensor([WIDTH], () => 1);
  // Dimension 0 is a bias against the bytes that would make its output invalid UTF-8 or JSON.
  const isBarred = (token) => token === 3 + 0x5c || (token >= 3 + 0x7f && token < 259);
  const byToken = (bias) =>
    tensor([WIDTH, TOKENS.length], (index) => (index % WIDTH ? random() : bias(index / WIDTH)));
  const tensors = Object.entries({
    token_embd: byToken(() => 1),
    output: byToken((token) => (isBarred(token) ? -5 : 0)),
    output_norm: ones(),
    'blk.0.attn_norm': ones(),
    'blk.0.ffn_norm': ones(),
    ...Object.fromEntries(
      ['q', 'k', 'v', 'output'].map((name) => [`blk.0.attn_${name}`, tensor([WIDTH, WIDTH])]),
    ),
    'blk.0.ffn_gate': tensor([WIDTH, HIDDEN]),
    'blk.0.ffn_up': tensor([WIDTH, HIDDEN]),
    'blk.0.ffn_down': tensor([HIDDEN, WIDTH]),
  });
  const metadata = Object.entries({
    'general.architecture': 'llama',
    'llama.context_length': 8192,
    'llama.embedding_length': WIDTH,
    'llama.block_count': 1,
    'llama.feed_forward_length': HIDDEN,
    'llama.attention.head_count': 2,
    'llama.attention.layer_norm_rms_epsilon': 1e-5,
    'tokenizer.ggml.model': 'llama',
    'tokenizer.ggml.tokens': TOKENS,
    'tokenizer.ggml.token_type': TOKEN_TYPES,
    'tokenizer.chat_template':
      '{% for m in messages %}{{ m.role }}: {{ m.content }}\n{% endfor %}assistant: ',
  });

  let offset = 0;
  const directory = tensors.flatMap(([name, { shape, data }]) => {
    const start = offset;
    offset += data.byteLength;
    return [string(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(start)];
  });
  const header = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(metadata.length),
    ...metadata.flatMap(([key, item]) => {
      const [type, bytes] = value(item);
      return [string(key), u32(type), bytes];
    }),
    ...directory,
  ]);
  return Buffer.concat([padded(header), ...tensors.map(([, { data }]) => bytesOf(data))]);
}
