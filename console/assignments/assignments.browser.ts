import './settings/follow-sample.browser.ts';
import './settings/mirror.browser.ts';
import './settings/unsaved.browser.ts';
