//! A style as an SVG: its four tables as heat maps, and its shot lengths. Only the vocabulary's own words appear in it.

use std::io::{self, Write};

use crate::style::{SHOTS, States, Style, Vocabulary, Weights};

const CELL: usize = 13;
/// Room for the names of the rows, and of the columns.
const MARGIN: usize = 175;
const INK: &str = "#1d4e89";

pub fn draw(out: &mut dyn Write, style: &Style) -> io::Result<()> {
    let (width, height) = (MARGIN + 60 * CELL, MARGIN + 49 * CELL);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="10">"#
    )?;
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    for row in 0..States::LEN {
        let (x, y) = (MARGIN - 4, MARGIN + row * CELL + 10);
        writeln!(out, r#"<text x="{x}" y="{y}" text-anchor="end">{}</text>"#, States::name(row))?;
    }
    heat_map(out, "next shot", &style.cuts, States::LEN, 0)?;
    heat_map(out, "speaker", &style.speakers, SHOTS, 35)?;
    heat_map(out, "audience", &style.audiences, SHOTS, 41)?;
    heat_map(out, "value", &style.values, SHOTS, 46)?;
    lengths(out, style)?;
    writeln!(out, "</svg>")
}

fn heading(out: &mut dyn Write, x: usize, y: usize, text: &str) -> io::Result<()> {
    writeln!(out, r#"<text x="{x}" y="{y}" font-size="13" font-weight="bold">{text}</text>"#)
}

fn heat_map<C: Vocabulary>(
    out: &mut dyn Write,
    title: &str,
    table: &Weights<C>,
    rows: usize,
    cells_in: usize,
) -> io::Result<()> {
    heading(out, MARGIN + cells_in * CELL, 16, title)?;
    for column in 0..C::LEN {
        let x = MARGIN + (cells_in + column) * CELL;
        writeln!(
            out,
            r#"<text transform="translate({},{}) rotate(-90)">{}</text>"#,
            x + 10,
            MARGIN - 4,
            C::name(column)
        )?;
        for row in (0..rows).filter(|&row| table[row][column] > 0.0) {
            // The square root keeps the rarer choices visible.
            let (y, side, shade) = (MARGIN + row * CELL, CELL - 1, table.chance(row, column, 0..C::LEN).sqrt());
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{INK}" opacity="{shade:.2}"/>"#
            )?;
        }
    }
    Ok(())
}

fn lengths(out: &mut dyn Write, style: &Style) -> io::Result<()> {
    const STEPS: usize = 58 * CELL;
    let (base, tall, longest) = (MARGIN + 47 * CELL, 10.0 * CELL as f64, style.lengths.quantile(0.99).ceil());
    heading(out, MARGIN, MARGIN + 36 * CELL, "shot length, seconds")?;
    let density: Vec<f64> =
        (0..STEPS).map(|x| style.lengths.density((x as f64 + 0.5) * longest / STEPS as f64)).collect();
    let peak = density.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
    let point = |(x, density): (usize, &f64)| format!("{},{:.1} ", MARGIN + x, base as f64 - tall * density / peak);
    let curve: String = density.iter().enumerate().step_by(3).map(point).collect();
    writeln!(
        out,
        r#"<polygon points="{MARGIN},{base} {curve}{},{base}" fill="{INK}" opacity="0.7"/>"#,
        MARGIN + STEPS
    )?;
    (0..=longest as usize).step_by((longest / 20.0).ceil() as usize).try_for_each(|second| {
        let x = MARGIN as f64 + second as f64 * STEPS as f64 / longest;
        writeln!(out, r#"<text x="{x:.0}" y="{}" text-anchor="middle">{second}</text>"#, base + 14)
    })
}
