//! An xlsx, cell by cell, so that the range which a sheet declares costs nothing.

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::Book;
use super::hidden::Hidden;
use super::shown::Formats;
use crate::Cause;
use crate::source::extent::{Package, damaged, package, within_limit};
use crate::source::markup::{Markup, Piece, Tag, local};

pub fn read(bytes: &[u8], book: &mut Book) -> Result<(), Cause> {
    let (mut file, mut package) =
        (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, package(bytes)?);
    let (mut formats, mut unpacked) = (Formats::new(file.has_1904_epoch()), 0);
    let parts = sheet_parts(&mut package)?;
    let sheets = file.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        let part = parts.get(&sheet.name).ok_or(Cause::Damaged)?;
        let part = package.by_index(*part).map_err(damaged)?;
        // Many sheets can point at the same part.
        unpacked = within_limit(unpacked + part.size() as usize)?;
        let hidden = Hidden { sheet: sheet.visible != SheetVisible::Visible, ..hidden_in(part)? };
        let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            if *cell.get_value() != DataRef::Empty {
                let format =
                    cells.styles().get(style).and_then(|style| style.number_format.as_ref());
                let id = format.and_then(|format| format.format_id).unwrap_or(0);
                let code = format.map(|format| format.format_code.as_str());
                let text = formats.show(cell.get_value().clone().into(), id, code);
                let (row, column) = cell.get_position();
                book.put(row as usize, column as usize, text)?;
            }
        }
        book.close(&sheet.name, hidden)?;
    }
    Ok(())
}

fn each_tag(part: impl Read, mut visit: impl FnMut(&str, &Tag)) -> Result<(), Cause> {
    let mut markup = Markup::of_part(part);
    while let Some(piece) = markup.read()? {
        if let Piece::Open(tag) = piece {
            visit(local(tag.name()), &tag);
        }
    }
    Ok(())
}

/// The place in the package of each sheet, by its name. calamine does not tell it.
fn sheet_parts(package: &mut Package) -> Result<HashMap<String, usize>, Cause> {
    let plain = |path: &str| path.replace('\\', "/").to_lowercase();
    let names = package.file_names().enumerate();
    let places: HashMap<_, _> =
        names.filter_map(|(at, name)| Some((plain(&name.ok()?), at))).collect();
    let (mut targets, mut parts) = (HashMap::new(), HashMap::new());
    let links = *places.get("xl/_rels/workbook.xml.rels").ok_or(Cause::Damaged)?;
    each_tag(package.by_index(links).map_err(damaged)?, |_, tag| {
        let target = plain(&tag.get("Target").unwrap_or_default());
        let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        targets.extend(tag.get("Id").map(String::from).zip(places.get(&path).copied()));
    })?;
    each_tag(package.by_name("xl/workbook.xml").map_err(damaged)?, |name, tag| {
        let part = tag.get("id").filter(|_| name == "sheet").and_then(|id| targets.get(&*id));
        if let Some((sheet, &part)) = tag.get("name").zip(part) {
            parts.entry(sheet.into_owned()).or_insert(part);
        }
    })?;
    Ok(parts)
}

fn hidden_in(sheet: impl Read) -> Result<Hidden, Cause> {
    let (mut hidden, mut row) = (Hidden::default(), 0);
    let is_hidden = |tag: &Tag| tag.has("hidden", &["1", "true"]);
    each_tag(sheet, |name, tag| match name {
        "row" => {
            row = tag.count("r").unwrap_or(row + 1).max(1);
            hidden.rows.extend(is_hidden(tag).then_some(row - 1..row));
        }
        "col" if is_hidden(tag) => {
            let [first, last] = ["min", "max"].map(|end| tag.count(end).unwrap_or(0));
            hidden.columns.push(first.saturating_sub(1)..last);
        }
        _ => {}
    })?;
    Ok(hidden)
}
