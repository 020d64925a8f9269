//! A name for a guest who was not asked for one.

use parlour_rules::Chance;

use crate::model::Name;

const MANNERS: &[&str] = &[
    "Bold", "Brave", "Bright", "Brisk", "Calm", "Cheery", "Clever", "Cosy", "Curious", "Dapper",
    "Daring", "Eager", "Gentle", "Jolly", "Keen", "Kind", "Lively", "Lucky", "Merry", "Nimble",
    "Plucky", "Quick", "Quiet", "Snappy", "Steady", "Sunny", "Swift", "Witty",
];
pub(super) const ANIMALS: &[&str] = &[
    "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Fox", "Gecko", "Hare", "Hedgehog",
    "Heron", "Koala", "Lark", "Lemur", "Llama", "Lynx", "Marten", "Moose", "Otter", "Owl", "Panda",
    "Penguin", "Puffin", "Robin", "Seal", "Tiger", "Wombat", "Wren",
];

pub(super) fn draw(chance: &mut dyn Chance) -> Name {
    let [manner, animal] = [MANNERS, ANIMALS].map(|words| words[chance.below(words.len())]);
    Name::stored(format!("{manner} {animal}"))
}
