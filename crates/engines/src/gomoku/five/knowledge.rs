//! The network, the settings, and the tables that are built once.

use std::sync::LazyLock;

use fearless_simd::Level;

use super::network::Network;
use super::pattern::{Pattern, Threat};
use super::settings::Settings;
use super::shape::{Shape, Shapes};

pub struct Knowledge {
    pub(in crate::gomoku) network: Network,
    /// Without and with the rule of exactly five.
    pub(super) shapes: [Shapes; 2],
    threats: Box<[Threat; 1 << 16]>,
    /// Which vector instructions to use.
    pub(in crate::gomoku) level: Level,
    pub settings: Settings,
}

impl Knowledge {
    pub const TRAINED: &'static [u8] = include_bytes!("network.bin");

    pub fn trained() -> &'static Knowledge {
        static KNOWLEDGE: LazyLock<Knowledge> =
            LazyLock::new(|| Knowledge::new(Knowledge::TRAINED));
        &KNOWLEDGE
    }

    /// From a network's file.
    pub fn new(network: &[u8]) -> Knowledge {
        let mut threats = Box::new([Threat::None; 1 << 16]);
        let count = Shape::ALL.len();
        for number in 0..count.pow(4) {
            let pattern = Pattern::of(
                [0, 1, 2, 3].map(|place| Shape::ALL[number / count.pow(place) % count]),
            );
            threats[usize::from(pattern.0)] = pattern.threat();
        }
        Knowledge {
            network: Network::read(network),
            shapes: [false, true].map(Shapes::new),
            threats,
            level: Level::new(),
            settings: Settings::CHOSEN,
        }
    }

    pub(super) fn threat(&self, pattern: Pattern) -> Threat {
        self.threats[usize::from(pattern.0)]
    }
}
