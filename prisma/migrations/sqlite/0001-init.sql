-- CreateTable
CREATE TABLE "Player" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "caseKey" TEXT NOT NULL,
    "lookKey" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    "banned" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "Ticket" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "playerId" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rules" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,
    "daily" BOOLEAN NOT NULL,
    "issuedAt" DATETIME NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "Ticket_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Run" (
    "serial" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "id" TEXT NOT NULL,
    "ticketId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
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

-- CreateTable
CREATE TABLE "BoardEntry" (
    "board" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "score" INTEGER NOT NULL,
    "runSerial" INTEGER NOT NULL,

    PRIMARY KEY ("playerId", "board"),
    CONSTRAINT "BoardEntry_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "BoardEntry_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES "Run" ("serial") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ScoreCount" (
    "board" TEXT NOT NULL,
    "shift" INTEGER NOT NULL,
    "bucket" INTEGER NOT NULL,
    "entries" INTEGER NOT NULL,

    PRIMARY KEY ("board", "shift", "bucket")
);

-- CreateTable
CREATE TABLE "Daily" (
    "day" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rules" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,

    PRIMARY KEY ("day", "game", "variant")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "reporterId" TEXT NOT NULL,
    "playerId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL,
    CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Report_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Player_caseKey_key" ON "Player"("caseKey");

-- CreateIndex
CREATE UNIQUE INDEX "Player_lookKey_key" ON "Player"("lookKey");

-- CreateIndex
CREATE UNIQUE INDEX "Player_tokenHash_key" ON "Player"("tokenHash");

-- CreateIndex
CREATE INDEX "Ticket_playerId_idx" ON "Ticket"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Run_id_key" ON "Run"("id");

-- CreateIndex
CREATE UNIQUE INDEX "Run_ticketId_key" ON "Run"("ticketId");

-- CreateIndex
CREATE INDEX "Run_playerId_serial_idx" ON "Run"("playerId", "serial");

-- CreateIndex
CREATE INDEX "BoardEntry_board_score_runSerial_idx" ON "BoardEntry"("board", "score" DESC, "runSerial");

-- CreateIndex
CREATE INDEX "BoardEntry_runSerial_idx" ON "BoardEntry"("runSerial");

-- CreateIndex
CREATE INDEX "Report_playerId_idx" ON "Report"("playerId");

-- CreateIndex
CREATE UNIQUE INDEX "Report_reporterId_playerId_runId_key" ON "Report"("reporterId", "playerId", "runId");
