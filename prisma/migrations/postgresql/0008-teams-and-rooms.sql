-- DropForeignKey
ALTER TABLE "BoardEntry" DROP CONSTRAINT "BoardEntry_playerId_fkey";

-- AlterTable
ALTER TABLE "Ticket" ALTER COLUMN "playerId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "teamId" TEXT,
ALTER COLUMN "playerId" DROP NOT NULL;

-- AlterTable
ALTER TABLE "BoardEntry" RENAME COLUMN "playerId" TO "entrantId";

-- CreateTable
CREATE TABLE "TeamSeat" (
    "runSerial" INTEGER NOT NULL,
    "seat" INTEGER NOT NULL,
    "playerId" TEXT NOT NULL,

    CONSTRAINT "TeamSeat_pkey" PRIMARY KEY ("runSerial","seat")
);

-- CreateTable
CREATE TABLE "Room" (
    "code" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "address" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "Room_pkey" PRIMARY KEY ("code")
);

-- CreateIndex
CREATE INDEX "TeamSeat_playerId_runSerial_idx" ON "TeamSeat"("playerId", "runSerial");

-- CreateIndex
CREATE INDEX "Room_ownerId_idx" ON "Room"("ownerId");

-- CreateIndex
CREATE INDEX "Run_teamId_serial_idx" ON "Run"("teamId", "serial");

-- AddForeignKey
ALTER TABLE "TeamSeat" ADD CONSTRAINT "TeamSeat_runSerial_fkey" FOREIGN KEY ("runSerial") REFERENCES "Run"("serial") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TeamSeat" ADD CONSTRAINT "TeamSeat_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Player"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
