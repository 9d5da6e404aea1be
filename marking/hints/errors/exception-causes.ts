// Each exception that a runner names, in a beginner's words.

const noSuchPosition = (what: string): string => `it uses a position that the ${what} does not have`;
const dividesByZero = 'it divides by zero';
const tooDeep = 'the calls go too deep, which usually means that a recursion never stops';
const outOfMemory = 'the program has used all the memory that it is allowed';
const failedAssertion = 'what it asserts is not true';
const failedFile = 'a file could not be read or written';

const java = {
  ArithmeticException: dividesByZero,
  ArrayIndexOutOfBoundsException: noSuchPosition('array'),
  AssertionError: failedAssertion,
  ClassCastException: 'it casts an object to a class that the object does not belong to',
  ConcurrentModificationException: 'a collection was changed while a loop was going through it',
  IllegalArgumentException: 'a method was given a value that it does not accept',
  IllegalStateException: 'it uses an object that is closed or not ready',
  IndexOutOfBoundsException: noSuchPosition('list or string'),
  InputMismatchException: 'the next thing in the input is not of the type that it reads',
  IOException: failedFile,
  NegativeArraySizeException: 'it makes an array of a negative size',
  NoClassDefFoundError: 'it needs a class that could not be loaded',
  NoSuchElementException: 'it asks for the next line, word or item when there are none left',
  NoSuchMethodError: 'a method that is needed, such as `main`, does not exist',
  NullPointerException: 'it uses a value that is `null`',
  NumberFormatException: 'it reads a number from text that is not one',
  OutOfMemoryError: outOfMemory,
  StackOverflowError: tooDeep,
  StringIndexOutOfBoundsException: noSuchPosition('string'),
  UnsupportedOperationException: 'it asks for something that is not supported, such as changing a fixed list',
};

const python = {
  AssertionError: failedAssertion,
  AttributeError: 'it uses a method or an attribute that the value does not have',
  EOFError: 'it asks for more input when there is none left',
  ImportError: 'it imports a name that the module does not have',
  IndexError: noSuchPosition('list or string'),
  KeyError: 'it looks for a key that the dictionary or set does not have',
  MemoryError: outOfMemory,
  ModuleNotFoundError: 'it imports a module that is neither installed nor handed in',
  NameError: 'it uses a name that has not been defined',
  NotImplementedError: 'this part has not been written yet',
  OSError: failedFile,
  RecursionError: tooDeep,
  StopIteration: 'it asks for the next item when there are none left',
  TypeError: 'it uses a value of the wrong type, or the wrong number of arguments',
  UnboundLocalError: 'it uses a local variable before giving it a value',
  ValueError: 'it uses a value that does not suit the operation',
  ZeroDivisionError: dividesByZero,
};

const cpp = {
  'std::bad_alloc': outOfMemory,
  'std::bad_array_new_length': 'it makes an array of a negative or huge size',
  'std::invalid_argument': 'a function was given a value that it does not accept, such as text that is not a number',
  'std::length_error': 'it makes a string or a vector of a negative or huge size',
  'std::out_of_range': 'it uses a position, a key or a number that is out of range',
};

const causes = new Map(Object.entries({ ...java, ...python, ...cpp }));

export const causeOfException = (name: string): string => causes.get(name) ?? 'nothing catches it';

export const isMissingFile = (name: string): boolean =>
  ['FileNotFoundException', 'NoSuchFileException', 'FileNotFoundError'].includes(name);

export const isStackOverflow = (name: string): boolean => ['StackOverflowError', 'RecursionError'].includes(name);
