"""The small objects on the cards and HUD of Last Survivors. A function's name is its picture's."""
