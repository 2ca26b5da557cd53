"""The CPU players and the coach. They decide from one seat's view, and never see a hidden card."""
