"""Runs the double four-bar in MuJoCo, and prints its energy error and its CPU time."""

import json
import time

import mujoco  # type: ignore[import-not-found]

BAR = 'mass="1" diaginertia="0.08333333333333333 0.08333333333333333 0.08333333333333333"'
CRANK = f'<joint/><inertial pos="0 0 0.5" {BAR}/>'
COUPLER = f'<joint/><inertial pos="0.5 0 0" {BAR}/>'
# The constraints are as stiff as the step allows.
MODEL = f"""
<mujoco>
  <option timestep="0.001" integrator="RK4"><flag energy="enable"/></option>
  <default>
    <joint axis="0 1 0"/>
    <equality solref="0.002 1" solimp="0.9999 0.9999 0.001"/>
  </default>
  <worldbody>
    <body>{CRANK}
      <body name="coupler0" pos="0 0 1">{COUPLER}
        <body name="coupler1" pos="1 0 0">{COUPLER}</body>
      </body>
    </body>
    <body name="crank1" pos="1 0 0">{CRANK}</body>
    <body name="crank2" pos="2 0 0">{CRANK}</body>
  </worldbody>
  <equality>
    <connect body1="coupler0" body2="crank1" anchor="1 0 0"/>
    <connect body1="coupler1" body2="crank2" anchor="1 0 0"/>
  </equality>
</mujoco>
"""


def main() -> None:
    """Only the steps are timed, and they are taken 20 to a call."""
    model = mujoco.MjModel.from_xml_string(MODEL)
    data = mujoco.MjData(model)
    data.qvel[:] = [1, -1, 0, 1, 1]
    mujoco.mj_forward(model, data)
    first: float = sum(data.energy)
    error = seconds = 0.0
    for _ in range(500):
        start = time.thread_time()
        mujoco.mj_step(model, data, nstep=20)
        seconds += time.thread_time() - start
        mujoco.mj_forward(model, data)
        error = max(error, abs(sum(data.energy) - first))
    print(json.dumps([error, seconds]))


main()
