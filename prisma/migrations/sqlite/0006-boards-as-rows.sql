-- Until now a board was a name, such as printers/classic/1/all or printers/classic/1/week/2030-01-07/live.
-- Each name that has entries becomes a row. The counts of any other name are all zero, and are dropped.

ALTER TABLE "Ticket" ADD COLUMN "seats" INTEGER NOT NULL DEFAULT 1;

CREATE TABLE "Board" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "seats" INTEGER NOT NULL,
    "period" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "liveOnly" BOOLEAN NOT NULL
);
-- SQLite cannot split text, so each name is read as a JSON array of its parts.
INSERT INTO "Board" ("name", "game", "variant", "version", "seats", "period", "firstDay", "liveOnly")
SELECT "board", parts ->> 0, parts ->> 1, CAST(parts ->> 2 AS INTEGER), 1, parts ->> 3,
    CASE parts ->> 3 WHEN 'all' THEN '' ELSE parts ->> 4 END, "board" LIKE '%/live'
FROM (SELECT "board", '["' || replace("board", '/', '","') || '"]' AS parts FROM "BoardEntry" GROUP BY "board");

CREATE TABLE "new_BoardEntry" (
    "boardId" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "runSerial" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "boardId"),
    CONSTRAINT "BoardEntry_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "BoardEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "BoardEntry_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES "Run" ("serial") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_BoardEntry" ("boardId", "playerId", "score", "runSerial")
SELECT b."id", e."playerId", e."score", e."runSerial" FROM "BoardEntry" e JOIN "Board" b ON b."name" = e."board";
DROP TABLE "BoardEntry";
ALTER TABLE "new_BoardEntry" RENAME TO "BoardEntry";
CREATE INDEX "BoardEntry_boardId_score_runSerial_idx" ON "BoardEntry"("boardId", "score" DESC, "runSerial");
CREATE INDEX "BoardEntry_runSerial_idx" ON "BoardEntry"("runSerial");

CREATE TABLE "new_ScoreCount" (
    "boardId" INTEGER NOT NULL,
    "shift" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    PRIMARY KEY ("boardId", "shift", "bucket"),
    CONSTRAINT "ScoreCount_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_ScoreCount" ("boardId", "shift", "bucket", "entries")
SELECT b."id", c."shift", c."bucket", c."entries" FROM "ScoreCount" c JOIN "Board" b ON b."name" = c."board";
DROP TABLE "ScoreCount";
ALTER TABLE "new_ScoreCount" RENAME TO "ScoreCount";

ALTER TABLE "Board" DROP COLUMN "name";
CREATE UNIQUE INDEX "Board_identity_key" ON "Board"("game", "variant", "version", "seats", "period", "firstDay", "liveOnly");
