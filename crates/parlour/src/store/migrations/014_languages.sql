-- The tag of the language that the player has chosen, which their pages and mail follow.
ALTER TABLE players ADD COLUMN language TEXT;
-- That of the page from which they last hosted, which their big screens follow.
ALTER TABLE players ADD COLUMN screen_language TEXT;
