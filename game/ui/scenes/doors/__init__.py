"""What the menu leads to: its doors, the career's card, Quick play and the School."""
