// avr8js tries its hundred instructions in alphabetical order, which is most of the work of
// simulating. This takes the commonest ones from far down that list, which only move a byte or jump.
// All that computes is left to avr8js, and a test holds these to it for every opcode.
import { SREG } from "./registers.js";

const IO_START = 0x20;
const Y = 28;
const Z = 30;
const STACK_POINTER = SREG - 2;

/**
 * Executes the instruction if it is one of these, and returns whether it was. The caller wraps `pc`.
 * @param {import("avr8js").CPU} cpu
 * @param {number} opcode
 */
export function takeShortcut(cpu, opcode) {
  const { data } = cpu;
  const register = (opcode >> 4) & 0x1f;
  switch (opcode >> 12) {
    case 0x0: // MOVW
      if (opcode >> 8 !== 0x01) return false;
      data[(opcode >> 3) & 0x1e] = data[(opcode << 1) & 0x1e];
      data[((opcode >> 3) & 0x1e) + 1] = data[((opcode << 1) & 0x1e) + 1];
      break;
    case 0x2: // MOV
      if (opcode < 0x2c00) return false;
      data[register] = data[(opcode & 0xf) | ((opcode >> 5) & 0x10)];
      break;
    case 0x8:
    case 0xa: {
      // LDD and STD
      const pointer = opcode & 8 ? Y : Z;
      const address = data[pointer] + (data[pointer + 1] << 8) + ((opcode & 7) | ((opcode >> 7) & 0x18) | ((opcode >> 8) & 0x20));
      if (opcode & 0x200) cpu.writeData(address, data[register]);
      cpu.cycles += 1;
      if (!(opcode & 0x200)) data[register] = cpu.readData(address);
      break;
    }
    case 0x9:
      if ((opcode & 0xfe0f) === 0x920f) {
        // PUSH
        const top = cpu.dataView.getUint16(STACK_POINTER, true);
        data[top] = data[register];
        cpu.dataView.setUint16(STACK_POINTER, top - 1, true);
        cpu.cycles += 1;
        break;
      }
      // SBIS while it skips nothing, as when the firmware waits for the display. A hook must not be read twice.
      if (opcode >> 8 !== 0x9b || cpu.readHooks[IO_START + ((opcode >> 3) & 0x1f)]) return false;
      if (data[IO_START + ((opcode >> 3) & 0x1f)] & (1 << (opcode & 7))) return false;
      break;
    case 0xb: // OUT
      if (opcode < 0xb800) return false;
      cpu.writeData(IO_START + ((opcode & 0xf) | ((opcode >> 5) & 0x30)), data[register]);
      break;
    case 0xc: // RJMP
      cpu.pc += (opcode << 20) >> 20;
      cpu.cycles += 1;
      break;
    case 0xe: // LDI
      data[register | 0x10] = (opcode & 0xf) | ((opcode >> 4) & 0xf0);
      break;
    default:
      return false;
  }
  cpu.pc += 1;
  cpu.cycles += 1;
  return true;
}
