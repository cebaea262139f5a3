"""The campaign's file as the window holds it: locking, upgrading, restoring and importing."""
