"""Plays a ranked night of After Hours: python3 bot.py http://localhost:3000"""
import collections, json, os, pathlib, shutil, subprocess, sys, urllib.parse, urllib.request

def bot_key(server: str) -> str:
    """Makes a bot player on the first run, and keeps its key in a file for the next."""
    file = pathlib.Path(urllib.parse.urlsplit(server).netloc.replace(":", "-") + ".key")
    if not file.exists():
        request = urllib.request.Request(urllib.parse.urljoin(server, "/api/players"),
                                         b'{"bot": true}', {"Content-Type": "application/json"})
        token = json.load(urllib.request.urlopen(request))["token"]
        file.touch(mode=0o600)
        file.write_text(token)
    return file.read_text()

def choose(seen: dict, visits: collections.Counter) -> int:
    """Takes the move that leaves the most energy at the exit, by the best round of snacks."""
    width, floor, lift = len(seen["floor"][0]), "".join(seen["floor"]), seen["exit"]
    gains = {snack["tile"]: snack["gain"] for snack in seen["snacks"]}
    threats = {threat["tile"]: threat["damage"] for threat in seen["threats"]}
    machines = {enemy["tile"] for enemy in seen["enemies"]}
    def beside(tile: int) -> set:
        near = {tile - width, tile + width, tile - (tile % width > 0), tile + (tile % width < width - 1)} - {tile}
        return {each for each in near if 0 <= each < len(floor) and floor[each] == "."}
    def costs_to(goal: int) -> dict:
        costs, frontier = {goal: 0}, [goal]
        for tile in frontier:
            cost = costs[tile] + 1 + 2 * (tile in machines)
            for near in (near for near in beside(tile) - {lift} if cost < costs.get(near, 999)):
                costs[near] = cost
                frontier.append(near)
        return costs
    ways = {goal: costs_to(goal) for goal in [lift, *gains]}
    def prospect(tile: int, energy: int, snacks: set) -> int:
        detours = [prospect(snack, left + gains[snack], snacks - {snack})
                   for snack in snacks if (left := energy - ways[snack].get(tile, 999)) > 0]
        return max([energy - ways[lift].get(tile, 999), *detours])
    def worth(move: dict) -> int:
        tile, energy, snacks = move["to"], seen["energy"] + move["change"], gains.keys() - {move["to"]}
        if move["endsTurn"] or tile == lift:
            return prospect(tile, energy - move["worstDamage"], snacks)
        return max(prospect(end, energy - 1 - threats.get(end, 0), snacks) for end in beside(tile) - machines)
    visits[seen["level"], seen["player"]] += 1  # Going back has a price, or it would dance round a machine for ever.
    return max(seen["moves"], key=lambda move: worth(move) - 1.5 * visits[seen["level"], move["to"]])["input"]

def play(server: str) -> int:
    program = shutil.which("out-of-order") or sys.exit("out-of-order is not on the PATH.")
    os.environ["OUT_OF_ORDER_KEY"] = os.environ.get("OUT_OF_ORDER_KEY") or bot_key(server)
    command = [program, "play", "--game", "roguelike", "--variant", "classic-8x8", "--server", server]
    visits = collections.Counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for answer in map(json.loads, game.stdout):
            if not answer["over"]:
                print(json.dumps([choose(answer["observation"], visits), 1]), file=game.stdin, flush=True)
    return game.returncode

if __name__ == "__main__":
    sys.exit(play(sys.argv[1]) if len(sys.argv) == 2 and "://" in sys.argv[1] else __doc__)
