"""One turn at the table: from what was heard to a reply, with the campaign as the only memory."""
