[].forEach.call(document.querySelectorAll('.kb-unstarted[data-cause=script]'), function (notice) {
	notice.setAttribute('data-watched', '');
	(function wait() {
		if (document.readyState !== 'complete') return addEventListener('load', wait);
		setTimeout(function () {
			notice.textContent = notice.getAttribute('data-text');
			notice.hidden = false;
		}, 2000);
	})();
});
