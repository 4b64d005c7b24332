CREATE TABLE "new_Daily" (
    "day" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "seed" BIGINT NOT NULL,

    PRIMARY KEY ("day", "game", "variant", "version")
);
INSERT INTO "new_Daily" SELECT "day", "game", "variant", "rules", "seed" FROM "Daily";
DROP TABLE "Daily";
ALTER TABLE "new_Daily" RENAME TO "Daily";
