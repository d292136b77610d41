-- A store of schema version 1, as sente wrote it.
PRAGMA application_id = 1399156340;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rules (
  id INTEGER PRIMARY KEY,
  ruleset TEXT NOT NULL,
  parameters TEXT NOT NULL,
  convention TEXT NOT NULL,
  version TEXT NOT NULL,
  checksum INTEGER NOT NULL
);
INSERT INTO rules VALUES(1,'domineering','','normal','1',-5146086040713382543);
INSERT INTO rules VALUES(2,'kayles','','misere','1',5868696750573351682);
INSERT INTO rules VALUES(3,'grundy','','normal','1',-7018311116483308803);
CREATE TABLE results (
  rules INTEGER NOT NULL REFERENCES rules,
  position TEXT NOT NULL,
  outcome TEXT,
  value TEXT,
  moves TEXT,
  left_first TEXT,
  right_first TEXT,
  nodes INTEGER NOT NULL,
  seconds REAL NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, position)
) WITHOUT ROWID;
INSERT INTO results VALUES(1,'4x5','L','1','{"left":[{"move":"b1-b2","component":0,"leaves":"{7/2|1}","wins":true}],"right":[{"move":"a2-b2","component":0,"leaves":"+-1","wins":false}],"all_best_moves":true}',NULL,NULL,22578,0.0069309999999999996611,2837067688678115025);
INSERT INTO results VALUES(1,'6x6',NULL,NULL,NULL,'{"wins":true,"move":"b1-b2","component":0}',NULL,8224,0.002546999999999999785,3132997520885683999);
INSERT INTO results VALUES(2,'9','P',NULL,NULL,'{"wins":false}','{"wins":false}',112,0.0024620000000000002125,7976910423794956790);
CREATE TABLE sequences (
  rules INTEGER NOT NULL REFERENCES rules,
  first_heap INTEGER NOT NULL,
  count INTEGER NOT NULL,
  nimbers TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, first_heap)
) WITHOUT ROWID;
INSERT INTO sequences VALUES(3,0,41,'[0,0,0,1,0,2,1,0,2,1,0,2,1,3,2,1,3,2,4,3,0,4,3,0,4,3,0,4,1,2,3,1,2,4,1,2,4,1,2,4,1]',-245548099056514269);
CREATE TABLE checkpoints (
  rules INTEGER NOT NULL REFERENCES rules,
  task TEXT NOT NULL,
  part INTEGER NOT NULL,
  build TEXT NOT NULL,
  data BLOB NOT NULL,
  checksum INTEGER NOT NULL,
  PRIMARY KEY (rules, task, part)
);
CREATE VIEW answers AS
  SELECT ruleset, parameters, convention, version, position, outcome, value, moves, nodes, seconds
  FROM results JOIN rules ON results.rules = rules.id;
CREATE VIEW nimbers AS
  SELECT ruleset, parameters, version, first_heap + heap.key AS heap, heap.value AS nimber
  FROM sequences JOIN rules ON sequences.rules = rules.id, json_each(sequences.nimbers) AS heap;
COMMIT;
