ALTER TABLE "Player" RENAME COLUMN "caseKey" TO "caseFingerprint";
DROP INDEX "Player_caseKey_key";
CREATE UNIQUE INDEX "Player_caseFingerprint_key" ON "Player"("caseFingerprint");
ALTER TABLE "Player" RENAME COLUMN "lookKey" TO "lookFingerprint";
DROP INDEX "Player_lookKey_key";
CREATE UNIQUE INDEX "Player_lookFingerprint_key" ON "Player"("lookFingerprint");
