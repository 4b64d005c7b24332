-- AlterTable
ALTER TABLE "Player" ADD COLUMN     "look" TEXT;
