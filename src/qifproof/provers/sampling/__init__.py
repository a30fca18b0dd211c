"""Testing a claim on exact random inputs."""
