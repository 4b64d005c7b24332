-- CreateTable
CREATE TABLE "TeamSeat" (
    "runSerial" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,

    PRIMARY KEY ("runSerial", "seat"),
    CONSTRAINT "TeamSeat_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES "Run" ("serial") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "TeamSeat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Room" (
    "code" TEXT NOT NULL PRIMARY KEY,
    "ownerId" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Ticket" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rules" INTEGER NOT NULL,
    "seats" INTEGER NOT NULL DEFAULT 1,
    "seed" BIGINT NOT NULL,
    "daily" BOOLEAN NOT NULL,
    "issuedAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Ticket_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_Ticket" ("daily", "expiresAt", "game", "id", "issuedAt", "playerId", "rules", "seats", "seed", "variant") SELECT "daily", "expiresAt", "game", "id", "issuedAt", "playerId", "rules", "seats", "seed", "variant" FROM "Ticket";
DROP TABLE "Ticket";
ALTER TABLE "new_Ticket" RENAME TO "Ticket";
CREATE INDEX "Ticket_playerId_id_idx" ON "Ticket"("playerId", "id");
CREATE TABLE "new_Run" (
    "serial" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "ticketId" TEXT NOT NULL,
    "playerId" TEXT,
    "teamId" TEXT,
    "score" INTEGER NOT NULL,
    "steps" INTEGER NOT NULL,
    "hash" TEXT NOT NULL,
    "live" BOOLEAN,
    "personalBest" BOOLEAN NOT NULL,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "playedAt" DATETIME NOT NULL,
    "inputs" BLOB,
    CONSTRAINT "Run_ticketId_fkey" FOREIGN KEY ("ticketId") REFERENCES "Ticket" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Run_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Run" ("hash", "hidden", "id", "inputs", "live", "personalBest", "playedAt", "playerId", "score", "serial", "steps", "ticketId") SELECT "hash", "hidden", "id", "inputs", "live", "personalBest", "playedAt", "playerId", "score", "serial", "steps", "ticketId" FROM "Run";
DROP TABLE "Run";
ALTER TABLE "new_Run" RENAME TO "Run";
CREATE UNIQUE INDEX "Run_id_key" ON "Run"("id");
CREATE UNIQUE INDEX "Run_ticketId_key" ON "Run"("ticketId");
CREATE INDEX "Run_playerId_serial_idx" ON "Run"("playerId", "serial");
CREATE INDEX "Run_teamId_serial_idx" ON "Run"("teamId", "serial");
CREATE TABLE "new_BoardEntry" (
    "boardId" INTEGER NOT NULL,
    "entrantId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "runSerial" INTEGER NOT NULL,

    PRIMARY KEY ("entrantId", "boardId"),
    CONSTRAINT "BoardEntry_boardId_fkey" FOREIGN KEY ("boardId") REFERENCES "Board" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "BoardEntry_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES "Run" ("serial") ON DELETE RESTRICT ON UPDATE CASCADE
);
INSERT INTO "new_BoardEntry" ("boardId", "entrantId", "runSerial", "score") SELECT "boardId", "playerId", "runSerial", "score" FROM "BoardEntry";
DROP TABLE "BoardEntry";
ALTER TABLE "new_BoardEntry" RENAME TO "BoardEntry";
CREATE INDEX "BoardEntry_boardId_score_runSerial_idx" ON "BoardEntry"("boardId", "score" DESC, "runSerial");
CREATE INDEX "BoardEntry_runSerial_idx" ON "BoardEntry"("runSerial");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "TeamSeat_playerId_runSerial_idx" ON "TeamSeat"("playerId", "runSerial");

-- CreateIndex
CREATE INDEX "Room_ownerId_idx" ON "Room"("ownerId");
