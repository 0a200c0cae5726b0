//! Makes the page's typeface from the drawings in `glyphs.txt`, so that no font is fetched.

mod drawing;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use drawing::{CAPITAL, CELL, DOT, Drawing};
use read_fonts::tables::glyf::CurvePoint;
use write_fonts::FontBuilder;
use write_fonts::tables::glyf::{GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::{cmap::Cmap, head::Head, hhea::Hhea, maxp::Maxp};
use write_fonts::tables::{name::Name, name::NameRecord, os2::Os2, post::Post};
use write_fonts::types::{GlyphId, NameId, Version16Dot16};

/// As much room above a capital as below it, so that text sits in the middle of a tile.
const DESCENT: i16 = 2 * DOT;
const ASCENT: i16 = CAPITAL * DOT + DESCENT;
const WIDTH: i16 = CELL * DOT;
const EM: u16 = 10 * DOT as u16;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=font");
    // A font's first glyph stands for any that it lacks.
    let mut drawings = Vec::from(['\0', ' ', '\u{a0}'].map(Drawing::blank));
    drawings.extend(Drawing::read_all(include_str!("glyphs.txt")));
    fs::write(Path::new(&env::var("OUT_DIR")?).join("teletext.ttf"), font(&drawings)?)?;
    Ok(())
}

fn glyph(drawing: &Drawing) -> SimpleGlyph {
    let mut glyph = SimpleGlyph { overlaps: true, ..SimpleGlyph::default() };
    for stroke in drawing.strokes() {
        glyph.contours.push(Vec::from(stroke.map(|(x, y)| CurvePoint::on_curve(x, y))).into());
    }
    glyph.recompute_bounding_box();
    glyph
}

/// What a printer or a PDF knows the font by.
fn names() -> Name {
    let (windows, unicode, english) = (3, 1, 0x409);
    let names = [
        (NameId::FAMILY_NAME, "Countdown Teletext"),
        (NameId::SUBFAMILY_NAME, "Regular"),
        (NameId::FULL_NAME, "Countdown Teletext"),
        (NameId::POSTSCRIPT_NAME, "CountdownTeletext"),
    ];
    let record = |(id, name): (_, &str)| {
        NameRecord::new(windows, unicode, english, id, name.to_owned().into())
    };
    Name::new(names.map(record).into())
}

fn font(drawings: &[Drawing]) -> Result<Vec<u8>, Box<dyn Error>> {
    let glyphs: Vec<_> = drawings.iter().map(glyph).collect();
    let count = u16::try_from(glyphs.len())?;
    let mut outlines = GlyfLocaBuilder::new();
    for glyph in &glyphs {
        outlines.add_glyph(glyph)?;
    }
    let (outlines, offsets, offset_format) = outlines.build();
    let characters = drawings.iter().map(|drawing| drawing.character);
    let widths = glyphs.iter().map(|glyph| LongMetric::new(WIDTH as u16, glyph.bbox.x_min));
    let most_strokes = glyphs.iter().map(|glyph| glyph.contours.len() as u16).max();

    let mut font = FontBuilder::new();
    font.add_table(&outlines)?
        .add_table(&offsets)?
        .add_table(&Cmap::from_mappings(characters.zip((0..).map(GlyphId::new)).skip(1))?)?
        .add_table(&Hmtx::new(widths.collect(), Vec::new()))?
        .add_table(&names())?
        .add_table(&Post { version: Version16Dot16::VERSION_3_0, ..Post::default() })?
        .add_table(&Head {
            units_per_em: EM,
            y_min: -DESCENT,
            x_max: WIDTH,
            y_max: ASCENT,
            index_to_loc_format: offset_format as i16,
            ..Head::default()
        })?
        .add_table(&Hhea {
            ascender: ASCENT.into(),
            descender: (-DESCENT).into(),
            advance_width_max: (WIDTH as u16).into(),
            caret_slope_rise: 1,
            number_of_h_metrics: count,
            ..Hhea::default()
        })?
        .add_table(&Maxp {
            num_glyphs: count,
            max_points: most_strokes.map(|strokes| strokes * 8),
            max_contours: most_strokes,
            max_zones: Some(1),
            max_composite_points: Some(0),
            max_composite_contours: Some(0),
            max_twilight_points: Some(0),
            max_storage: Some(0),
            max_function_defs: Some(0),
            max_instruction_defs: Some(0),
            max_stack_elements: Some(0),
            max_size_of_instructions: Some(0),
            max_component_elements: Some(0),
            max_component_depth: Some(0),
        })?
        .add_table(&Os2 {
            x_avg_char_width: WIDTH,
            s_typo_ascender: ASCENT,
            s_typo_descender: -DESCENT,
            us_win_ascent: ASCENT as u16,
            us_win_descent: DESCENT as u16,
            ..Os2::default()
        })?;
    Ok(font.build())
}
