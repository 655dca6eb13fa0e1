import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { throughline } from '../support/command-line';
import { contentsOf, onDisk } from '../support/disk';
import { FERRY } from '../support/story';

describe('export', () => {
  it('prints the export alone and writes nothing, though the book has critical problems', () => {
    const root = onDisk(FERRY);
    const before = contentsOf(root);
    const { status, stdout } = throughline(['export', root, '--format', 'ics']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^BEGIN:VCALENDAR\r\n[^]*END:VCALENDAR\r\n$/);
    expect(contentsOf(root)).toEqual(before);
  });

  it('saves to a file', () => {
    const root = onDisk(FERRY);
    const path = join(root, 'report.html');
    expect(throughline(['export', root, '--format', 'html', '--out', path]).status).toBe(0);
    expect(readFileSync(path, 'utf8')).toMatch(/^<!doctype html>[^]*Casting off/);
  });

  it.each([
    [
      'over a scene',
      ['--format', 'csv', '--out', 'draft/scenes/ch01_s01.md'],
      /is part of the novel/,
    ],
    [
      'into a missing folder',
      ['--format', 'csv', '--out', 'nowhere/a.csv'],
      /its folder is not there/,
    ],
    ['in an unknown format', ['--format', 'pdf'], /ics, csv, svg, html/],
  ])('refuses to export %s', (_, options, message) => {
    const root = onDisk(FERRY);
    const before = contentsOf(root);
    const inRoot = options.map((option) => (option.includes('/') ? join(root, option) : option));
    const { status, stderr } = throughline(['export', root, ...inRoot]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(contentsOf(root)).toEqual(before);
  });
});
