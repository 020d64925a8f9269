import { crc32 } from "node:zlib";

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** An xlsx file, from rows of plain words by the name of their sheet. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const path = (at) => `worksheets/sheet${at + 1}.xml`;
  const listed = names.map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`,
  );
  return zip({
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    "_rels/.rels": relations("officeDocument", ["xl/workbook.xml"]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations("worksheet", [...names.keys()].map(path)),
    ...Object.fromEntries(names.map((name, at) => [`xl/${path(at)}`, sheet(sheets[name])])),
  });
}

function relations(type, targets) {
  const each = targets.map(
    (target, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join("")}</Relationships>`;
}

function sheet(rows) {
  const lines = rows.map((row, y) => {
    const cells = row.map(
      (text, x) => `<c r="${"ABCDEF"[x]}${y + 1}" t="inlineStr"><is><t>${text}</t></is></c>`,
    );
    return `<row r="${y + 1}">${cells.join("")}</row>`;
  });
  return `<worksheet ${MAIN}><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

/** Little-endian numbers of `width` bytes. */
function numbers(width, ...values) {
  const bytes = Buffer.alloc(width * values.length);
  for (const [at, value] of values.entries()) bytes.writeUIntLE(value, at * width, width);
  return bytes;
}

/** An archive with nothing compressed. */
function zip(files) {
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const header = [
      numbers(2, 20, 0, 0, 0, 33),
      numbers(4, crc32(data), data.length, data.length),
      numbers(2, name.length, 0),
    ];
    const place = [numbers(2, 0, 0, 0), numbers(4, 0, entries.length)];
    const listing = [numbers(4, 0x02014b50), numbers(2, 20), ...header, ...place, name];
    directory = Buffer.concat([directory, ...listing]);
    entries = Buffer.concat([entries, numbers(4, 0x04034b50), ...header, name, data]);
  }
  const count = Object.keys(files).length;
  const sizes = [numbers(2, 0, 0, count, count), numbers(4, directory.length, entries.length)];
  return Buffer.concat([entries, directory, numbers(4, 0x06054b50), ...sizes, numbers(2, 0)]);
}
