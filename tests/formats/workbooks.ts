import { strToU8, zipSync } from 'fflate';

type Cell = string | number | Date | { error: string } | null;

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** Excel counts days from the end of 1899. */
const DAYS_TO_1970 = 25_569;

/** An .xlsx file as Excel lays it out, with shared strings and a date format. */
export function workbook(sheets: Record<string, Cell[][]>, merged: Record<string, string[]> = {}): Buffer {
  const strings: string[] = [];
  const cellXml = (cell: Cell, at: string) => {
    if (cell === null) return '';
    if (cell instanceof Date) return `<c r="${at}" s="1"><v>${cell.getTime() / 864e5 + DAYS_TO_1970}</v></c>`;
    if (typeof cell === 'number') return `<c r="${at}"><v>${cell}</v></c>`;
    if (typeof cell === 'object') return `<c r="${at}" t="e"><f>Gone!A1</f><v>${cell.error}</v></c>`;
    return `<c r="${at}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  };
  const rowXml = (cells: Cell[], row: number) =>
    `<row r="${row + 1}">${cells.map((cell, col) => cellXml(cell, String.fromCharCode(65 + col) + (row + 1))).join('')}</row>`;
  const mergesXml = (ranges?: string[]) =>
    ranges ? `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>` : '';
  const names = Object.keys(sheets);
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  const parts = {
    ...Object.fromEntries(
      names.map((name, n) => [
        `xl/worksheets/sheet${n + 1}.xml`,
        `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join('')}</sheetData>${mergesXml(merged[name])}</worksheet>`,
      ]),
    ),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${names
      .map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="rId${n + 1}"/>`)
      .join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${[
      ...names.map((_, n) => relation(`rId${n + 1}`, 'worksheet', `worksheets/sheet${n + 1}.xml`)),
      relation('strings', 'sharedStrings', 'sharedStrings.xml'),
      relation('styles', 'styles', 'styles.xml'),
    ].join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst ${MAIN}>${strings.map((text) => `<si><t>${text.replaceAll('&', '&amp;')}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="16" applyNumberFormat="1"/></cellXfs></styleSheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}
