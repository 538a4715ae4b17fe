#!/usr/bin/env node
import { isIPv6 } from 'node:net';
import { parseArgs } from 'node:util';
import { serveSite } from './site.js';

const DEFAULT_PORT = '4173';

const HELP = `Serves the Wayworn app: its own build, or the one in $DIST.

Usage: wayworn [options]
       npm start -- [options]   (in a checkout)

  --port NUMBER  Port to listen on; 0 takes any free one (default: $PORT, or ${DEFAULT_PORT})
  --host NAME    Address to listen on (default: localhost)
  -h, --help     Show this help

Browsers install the app and keep it for offline use only from localhost or over HTTPS.`;

/**
 * @param {string} text
 * @returns {number}
 */
function parsePort(text) {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not "${text}".`);
  }
  return Number(text);
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {string} host
 * @param {number} port
 * @returns {string}
 */
function whyNotListening(error, host, port) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port NUMBER.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `"${host}" is not an address of this computer.`;
    default:
      return error.message;
  }
}

/** @returns {{ port: string, host: string, help?: boolean }} */
function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT || DEFAULT_PORT },
        host: { type: 'string', default: 'localhost' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    throw new Error(`${error.message}\nRun "wayworn --help" for the options.`);
  }
}

/** @returns {Promise<void>} */
async function main() {
  const values = readOptions();
  if (values.help) {
    console.log(HELP);
    return;
  }
  const { host } = values;
  // Node reads an empty host as every address.
  if (!host) throw new Error('The host must not be empty.');
  const port = parsePort(values.port);
  const server = await serveSite({ host, port }).catch((error) => {
    throw new Error(whyNotListening(error, host, port));
  });
  console.log(`Wayworn is at http://${isIPv6(host) ? `[${host}]` : host}:${server.address().port}/`);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
