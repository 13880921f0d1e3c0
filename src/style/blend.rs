//! A style between others.

use super::numbers::Bias;
use super::{Balance, Cues, Lengths, Lens, Moves, Shots, Style, Tuning};
use crate::wire::Framing;

impl Style {
    /// Every table of counts, in a fixed order.
    pub fn tables_mut(&mut self) -> Vec<&mut [f64]> {
        let source = &mut self.source;
        let mut tables: Vec<&mut [f64]> = vec![
            self.cuts.cells_mut(),
            self.speakers.cells_mut(),
            self.audiences.cells_mut(),
            self.values.cells_mut(),
            &mut self.lengths.seen.0,
            &mut source.framings.0,
            &mut source.listening.0,
            &mut source.lines.0,
            &mut source.turns.0,
            &mut source.pauses.0,
            &mut source.gaps.0,
        ];
        for Cues { attention, company, arrival, pause, turn, breath, handover } in &mut self.cues {
            tables.extend([attention.both(), company.both(), arrival.both()].into_iter().flatten());
            tables.extend([pause.both(), turn.both(), breath.both(), handover.both()].into_iter().flatten());
        }
        tables
    }

    /// Every setting that a blend averages, in a fixed order.
    fn settings_mut(&mut self) -> impl Iterator<Item = &mut f64> {
        let Balance { speakers, attention, live_focus, arrival, timing, rhythm, variety, reactions } =
            &mut self.balance;
        let (Shots { min, max }, Moves { push_in, drift }) = (&mut self.shots, &mut self.moves);
        let (Lengths { typical, spread, .. }, Tuning { pace, listener, lengths, .. }) =
            (&mut self.lengths, &mut self.tuning);
        [speakers, attention, live_focus, arrival, timing, rhythm, variety, reactions]
            .into_iter()
            .chain([min, max, push_in, drift, typical, spread])
            .chain(pace.iter_mut().chain(listener).chain(lengths).map(|bias| &mut bias.0))
    }

    /// Mixes styles by weight, however much each was learned from. Weights are not negative, and one is more than 0.
    pub fn blend(parts: &[(f64, &Self)]) -> Self {
        let total: f64 = parts.iter().map(|(weight, _)| weight).sum();
        let parts: Vec<_> = parts.iter().filter(|part| part.0 > 0.0).map(|&(w, style)| (w / total, style)).collect();
        let mean =
            |number: &dyn Fn(&Self) -> f64| parts.iter().map(|(share, style)| share * number(style)).sum::<f64>();
        let heaviest = parts.iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)).expect("one weight is more than 0");

        let mut mix = heaviest.1.clone();
        if parts.len() == 1 {
            return mix;
        }
        mix.add_up(&parts);
        for framing in Framing::ALL {
            let bias = mean(&|s| s.tuning.framings.get(&framing).map_or(0.0, |bias| bias.0));
            mix.tuning.framings.insert(framing, Bias(bias));
            if parts.iter().any(|(_, style)| style.lenses.contains_key(&framing)) {
                let (millimetres, f_stop) = (mean(&|s| s.lens(framing).millimetres), mean(&|s| s.lens(framing).f_stop));
                mix.lenses.insert(framing, Lens { millimetres, f_stop });
            }
        }
        mix
    }

    /// Adds up settings and counts by their shares, with counts scaled as if every style had seen as many cuts.
    fn add_up(&mut self, parts: &[(f64, &Self)]) {
        let size = |style: &Self| style.cuts.cells().iter().sum::<f64>().max(1.0);
        let common: f64 = parts.iter().map(|(share, style)| share * size(style)).sum();
        self.tables_mut().into_iter().for_each(|table| table.fill(0.0));
        self.settings_mut().for_each(|sum| *sum = 0.0);
        for &(share, style) in parts {
            let (scale, mut style) = (share * common / size(style), style.clone());
            self.settings_mut().zip(style.settings_mut()).for_each(|(sum, setting)| *sum += share * *setting);
            // A style that has seen no lengths lends its belief instead, or it would have no say in them.
            if style.lengths.seen.is_empty() {
                let (belief, cuts) = (style.lengths.clone(), size(&style));
                for (bin, seen) in style.lengths.seen.iter_mut().enumerate() {
                    *seen = cuts * Lengths::BIN * belief.density((bin as f64 + 0.5) * Lengths::BIN);
                }
            }
            for (sum, table) in self.tables_mut().into_iter().zip(style.tables_mut()) {
                sum.iter_mut().zip(table).for_each(|(sum, count)| *sum += scale * *count);
            }
        }
    }
}
