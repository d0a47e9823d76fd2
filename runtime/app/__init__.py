"""The browser app: a server that holds the games and their secrets, and a page that draws what it is sent."""
