ALTER TABLE "Player" RENAME COLUMN "caseKey" TO "caseFingerprint";
ALTER INDEX "Player_caseKey_key" RENAME TO "Player_caseFingerprint_key";
ALTER TABLE "Player" RENAME COLUMN "lookKey" TO "lookFingerprint";
ALTER INDEX "Player_lookKey_key" RENAME TO "Player_lookFingerprint_key";
