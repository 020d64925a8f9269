### What the server says on a page before any script has run.

shell-description = Parlour games to play together, with nothing to install.
shell-no_script = Parlour's pages need JavaScript.
shell-old_browser = This browser is too old for Parlour, which needs Safari 15.4, Chrome 100 or Firefox 115.

## A guest's made-up name is any one of the manners with any one of the animals. Where adjectives
## agree with nouns, choose animals of one gender. Both lists are divided by commas.

guest-name = { $manner } { $animal }
guest-manners =
    Bold, Brave, Bright, Brisk, Calm, Cheery, Clever, Cosy, Curious, Dapper, Daring, Eager, Gentle,
    Jolly, Keen, Kind, Lively, Lucky, Merry, Nimble, Plucky, Quick, Quiet, Snappy, Steady, Sunny,
    Swift, Witty
guest-animals =
    Badger, Bison, Crane, Dolphin, Falcon, Finch, Fox, Gecko, Hare, Hedgehog, Heron, Koala, Lark,
    Lemur, Llama, Lynx, Marten, Moose, Otter, Owl, Panda, Penguin, Puffin, Robin, Seal, Tiger,
    Wombat, Wren
