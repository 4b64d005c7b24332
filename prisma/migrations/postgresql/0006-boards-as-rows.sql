-- Until now a board was a name, such as printers/classic/1/all or printers/classic/1/week/2030-01-07/live.
-- Each name that has entries becomes a row. The counts of any other name are all zero, and are dropped.

ALTER TABLE "Ticket" ADD COLUMN "seats" INTEGER NOT NULL DEFAULT 1;

CREATE TABLE "Board" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "seats" INTEGER NOT NULL,
    "period" TEXT NOT NULL,
    "firstDay" TEXT NOT NULL,
    "liveOnly" BOOLEAN NOT NULL,

    CONSTRAINT "Board_pkey" PRIMARY KEY ("id")
);
INSERT INTO "Board" ("name", "game", "variant", "version", "seats", "period", "firstDay", "liveOnly")
SELECT "board", parts[1], parts[2], parts[3]::INTEGER, 1, parts[4],
    CASE parts[4] WHEN 'all' THEN '' ELSE parts[5] END, "board" LIKE '%/live'
FROM (SELECT "board", string_to_array("board", '/') AS parts FROM "BoardEntry" GROUP BY "board") AS names;

-- The tables are changed in place, so that they keep whatever an operator has granted on them.
DROP INDEX "BoardEntry_board_score_runSerial_idx";
ALTER TABLE "BoardEntry" ADD COLUMN "boardId" INTEGER;
UPDATE "BoardEntry" SET "boardId" = b."id" FROM "Board" b WHERE b."name" = "board";
ALTER TABLE "BoardEntry" DROP CONSTRAINT "BoardEntry_pkey",
    DROP COLUMN "board",
    ADD CONSTRAINT "BoardEntry_pkey" PRIMARY KEY ("playerId", "boardId"),
    ADD CONSTRAINT "BoardEntry_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
CREATE INDEX "BoardEntry_boardId_score_runSerial_idx" ON "BoardEntry"("boardId", "score" DESC, "runSerial");

ALTER TABLE "ScoreCount" ADD COLUMN "boardId" INTEGER;
UPDATE "ScoreCount" SET "boardId" = b."id" FROM "Board" b WHERE b."name" = "board";
DELETE FROM "ScoreCount" WHERE "boardId" IS NULL;
ALTER TABLE "ScoreCount" DROP CONSTRAINT "ScoreCount_pkey",
    DROP COLUMN "board",
    ADD CONSTRAINT "ScoreCount_pkey" PRIMARY KEY ("boardId", "shift", "bucket"),
    ADD CONSTRAINT "ScoreCount_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "Board" DROP COLUMN "name";
CREATE UNIQUE INDEX "Board_identity_key" ON "Board"("game", "variant", "version", "seats", "period", "firstDay", "liveOnly");

-- The planner has no statistics for the new columns yet.
ANALYZE "Board", "BoardEntry", "ScoreCount";
