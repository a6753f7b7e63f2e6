@rem package.json starts scripts with `exec`, so that signals pass from npm to them. Windows has no such command.
@%*
