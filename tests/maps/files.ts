import { gzipSync } from 'fflate';

export const TEXT_MAPPER = `# The Teasel Hills
0101 light-grey fir-mountains
0102 dark-green trees village "Owlden"
0103 water
0201 hill tower "The Thumb" 30
0202 soil town name="Marlby" population="400"
0203 ocean
0301 glass-waste
0302 fungus cave
0303 marsh “Eel Fen” “Old weir”
0101-0103 river "The Teasel"
0102-0202-0302 road
0101-0301 border
river path attributes stroke="blue"
include gnomeyland.txt
`;

export const HEX_KEY = `Hex,Terrain,Name,Notes,Hidden location
0101,Forest,Owlden,"Shy folk, good cider",
0102,hills,,,Old mine
0210,Glass Waste,Crêt du Verre,"Says ""keep out""",
1001,fungus,,,
`;

const style = (color: number, width: number) => ({ color, width, dashed: false });
export const [RIVER, TRAIL, BORDER] = [style(0x99ddff, 6), style(0xf0c070, 3), style(0xff0000, 5)];
export const TOWN = { fill: '#ffffff', stroke: '#000066', fontSize: 25 };

/** Hexes are [q, r, tile id]. With the gap, a hex is 100 by 80. */
export function hexfriend(hexes: (readonly [number, number, string?])[], field = {}, rest = {}) {
  const entries = hexes.map(([q, r, id]) => [`${q}:${r}:${-q - r}`, { q, r, s: -q - r, tile: id ? { id } : null }]);
  return JSON.stringify({
    saveVersion: 15,
    title: 'Teasel',
    TerrainField: {
      orientation: 'flatTop',
      raised: 'odd',
      hexWidth: 90,
      hexHeight: 70,
      gap: 10,
      hexes: Object.fromEntries(entries),
      ...field,
    },
    path_styles: Object.entries({ River: RIVER, Trail: TRAIL, Border: BORDER }).map(([display, style]) => ({
      display,
      style,
    })),
    text_styles: [{ display: 'Town', style: TOWN }],
    ...rest,
  });
}

const NAMES = [
  'Classic/Water Sea',
  'Blank',
  'Mountains Forest Evergreen',
  'Flat Grassland',
  'Flat Moor',
  'Cosmic Rift',
];

/** Columns hold indexes into NAMES, with any further fields of a tile. */
export function worldXml(columns: (number | string)[][], body = '', orientation = 'COLUMNS', numbering = '') {
  const line = (tile: number | string) => (typeof tile === 'number' ? `${tile}\t1\t0\t0\t0\tZ` : tile);
  return `<?xml version='1.1' encoding='utf-16'?>
<map type="WORLD" hexOrientation="${orientation}">
<gridandnumbering ${numbering || 'numberFirstCol="0" numberFirstRow="0" numberOrder="COL_ROW" numberSeparator="."'} />
<terrainmap>${NAMES.map((name, at) => `${name}\t${at}`).join('\t')}</terrainmap>
<maplayer name="Plans" isVisible="false"/>
<tiles viewLevel="WORLD" tilesWide="${columns.length}" tilesHigh="${columns[0].length}">
${columns.map((column) => `<tilerow>\n${column.map(line).join('\n')}\n</tilerow>`).join('\n')}
</tiles>
${body}
</map>`;
}

export const wxx = (xml: string) => gzipSync(Buffer.from(`\ufeff${xml}`, 'utf16le').swap16());

const at = (x: number, y: number) => `<location viewLevel="WORLD" x="${x}" y="${y}" />`;

export const WORLD = worldXml(
  [
    [2, 3, 0],
    [3, '3\t1\t1\t0\t0\tZ', 1],
    [4, 5, '3\t1\t0\t1\t0\tZ'],
  ],
  `<features>
<feature type="Classic/Settlement Town" isGMOnly="false">${at(375, 300)}<label>${at(0, 0)}Marl &amp; Daub</label></feature>
<feature type="Symbol Cave" isGMOnly="true">${at(150, 150)}<label>${at(0, 0)}Wyrm</label></feature>
<feature type="Building Church">${at(600, 150)}<label isGMOnly="true">${at(0, 0)}Cult</label></feature>
<feature type="Military Tower">${at(600, 750)}</feature>
<feature type="Circle">${at(9000, 750)}</feature>
</features>
<extraTerrain><mapLayer name="Top"><terrainAndLocation name="Flat Swamp" location="225.0,750.0" /></mapLayer></extraTerrain>
<labels><label style="null">${at(160, 760)}Gull Bay</label><label mapLayer="Plans">${at(600, 450)}Ambush</label></labels>
<shapes>
<shape type="Path" tags="river"><p type="m" x="150" y = "750"/><p x="150" y = "150"/></shape>
<shape type="Path" tags="" strokeColor="0.0,0.0,0.0,1.0"><p type="m" x="150" y="150"/>
<p type="c" x="600" y="150" cx1="330" cy1="350" cx2="420" cy2="350"/></shape>
<shape type="Path" tags="trail" isGMOnly="true"><p type="m" x="375" y="600"/><p x="375" y="900"/></shape>
<shape type="Polygon" tags="road"><p x="1" y="1"/></shape>
</shapes>
<notes><note viewLevel="WORLD" x="150" y="450" title="Ford"><notetext><![CDATA[<html><head><style>p{}</style></head>
<body><p>Deep &lt;in&gt; <b>spring</b></p><script>x()</script><img src="a.png"><ul><li>eels</li></ul></body></html>]]></notetext></note>
<note title="Toll"><notetext></notetext>${at(375, 300)}</note></notes>`,
);
