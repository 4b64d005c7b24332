-- The columns are added in place. Prisma would copy every player and every run into new tables.
-- DropIndex
DROP INDEX "Board_identity_key";

-- AlterTable
ALTER TABLE "Player" ADD COLUMN "bot" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Run" ADD COLUMN "byBot" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Board" ADD COLUMN "bots" BOOLEAN NOT NULL DEFAULT false;

-- CreateIndex
CREATE UNIQUE INDEX "Board_identity_key" ON "Board"("roundId", "game", "variant", "version", "seats", "period", "firstDay", "liveOnly", "bots");
