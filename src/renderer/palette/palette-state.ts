import { create } from 'zustand';

export const usePaletteOpen = create<boolean>(() => false);

export const openPalette = (): void => usePaletteOpen.setState(true);
export const closePalette = (): void => usePaletteOpen.setState(false);
