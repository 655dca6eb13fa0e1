#!/usr/bin/env node
import { launch } from './launcher';

void launch(process.argv.slice(2));
