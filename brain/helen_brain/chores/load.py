"""Says how busy the processors are."""

import os

from helen_brain.chores.wording import counted


def report(load: float, cores: int) -> str:
    verdict = "light" if load < 0.5 * cores else "moderate" if load <= cores else "heavy"
    figure = f"{load:.1f}".removesuffix(".0")
    return f"The load average is {figure} on {counted(cores, 'core')}, which is {verdict}."


if __name__ == "__main__":
    print(report(os.getloadavg()[0], os.cpu_count() or 1))
