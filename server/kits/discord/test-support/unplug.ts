// Classic would otherwise take up a bridge that is set in the developer's shell.
process.env.HEARTHWILD_DISCORD_TOKEN = "";
process.env.HEARTHWILD_DISCORD_CHANNEL = "";
