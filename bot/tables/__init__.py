"""Tables: what one is, and the steps that change it. Nothing here waits or stores."""
