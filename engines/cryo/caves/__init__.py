"""The caves: their tunnels, scouting and launching."""
