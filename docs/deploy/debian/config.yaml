# The settings of the mastermind service. Every key is explained in
# /usr/share/doc/mastermind/config.example.yaml.

# The bot's token, from the Developer Portal's Bot page.
token:

db: /var/lib/mastermind/mastermind.db
