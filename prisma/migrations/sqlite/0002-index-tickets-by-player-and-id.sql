-- DropIndex
DROP INDEX "Ticket_playerId_idx";

-- CreateIndex
CREATE INDEX "Ticket_playerId_id_idx" ON "Ticket"("playerId", "id");
