-- The statements of a move, for pgbench.
\set n random(1000000001, 1000001000)
BEGIN;
UPDATE matches SET version = version + 1, awaited = 1, moves = moves + 1, turn_began = :n, state = state
  WHERE id = '0000000000000000' || CAST(:n AS BIGINT) RETURNING id, version \gset
INSERT INTO steps (match_id, version, at, changes, events)
  VALUES (:id, :version, :n, NULL, '[{"type":"placed","seat":0,"row":1,"col":1}]');
COMMIT;
