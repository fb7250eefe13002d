"""What everything is drawn with: design units, the canvas, colours, type and easing."""
