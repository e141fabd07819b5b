// The ATmega32 of the datasheet: its sizes, its registers' addresses in data space, and its
// interrupt vectors' addresses in words.

export const HERTZ = 8_000_000;
export const FLASH_BYTES = 32 * 1024;
export const EEPROM_BYTES = 1024;
export const RAM_START = 0x60;
export const RAM_END = 0x860;

export const ADC = { ADCL: 0x24, ADCH: 0x25, ADCSRA: 0x26, ADMUX: 0x27, adcInterrupt: 0x20 };
export const SPI = { SPCR: 0x2d, SPSR: 0x2e, SPDR: 0x2f, spiInterrupt: 0x18 };
export const EEPROM = {
  EECR: 0x3c,
  EEDR: 0x3d,
  EEARL: 0x3e,
  EEARH: 0x3f,
  eepromReadyInterrupt: 0x22,
};

export const UBRRL = 0x29;
export const UCSRB = 0x2a;
export const UCSRA = 0x2b;
export const UDR = 0x2c;
export const DDRD = 0x31;
export const PORTB = 0x38;
export const PINA = 0x39;
export const PORTA = 0x3b;
export const UBRRH = 0x40;
export const WDTCR = 0x41;
export const OCR1A = 0x4a;
export const TCCR1B = 0x4e;
export const TCCR1A = 0x4f;
export const SFIOR = 0x50;
export const TCCR0 = 0x53;
export const MCUCR = 0x55;
export const TIFR = 0x58;
export const TIMSK = 0x59;
export const OCR0 = 0x5c;
export const SREG = 0x5f;

export const TIMER0_COMPARE_VECTOR = 0x14;
export const USART_RECEIVED_VECTOR = 0x1a;
export const USART_EMPTY_VECTOR = 0x1c;
