from abdomri.cli.commands import main

main()
