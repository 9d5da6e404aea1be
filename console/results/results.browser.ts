import './pairs/pair.browser.ts';
import './pairs/pair-list.browser.ts';
import './sql/sql.browser.ts';
