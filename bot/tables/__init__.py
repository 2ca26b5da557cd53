"""Tables: what one is, how it may change, and the live service that saves and times them."""
