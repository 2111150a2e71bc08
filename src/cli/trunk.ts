/**
 * What nearly every command needs. The build makes each file import this one, so that it all lands in one chunk, which
 * loads in half the time of the forty that it would be split into.
 */
import './commands/keywords';
